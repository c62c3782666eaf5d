import { type ClassLink, classLinks } from '../storage/signed-in.ts';

/** The latest first. The link that only shows never displaces the teacher's. */
export function keepLink(link: ClassLink): void {
  const links = classLinks.get();
  const held = links.find(({ id }) => id === link.id);
  if (held?.role === 'teacher' && link.role === 'guest') return;
  classLinks.set([link, ...links.filter((each) => each !== held)]);
}

export function forgetLink(token: string): void {
  classLinks.set(classLinks.get().filter((link) => link.token !== token));
}

export function pathOf({ id, role }: Pick<ClassLink, 'id' | 'role'>): string {
  return role === 'teacher' ? `/c/${id}/teacher` : `/c/${id}`;
}
