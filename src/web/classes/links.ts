import { type ClassLink, classLinks } from '../storage/signed-in.ts';
import { Stored } from '../storage/stored.ts';

/** One browser can be both the teacher's and a pupil's, so each tab notes which it last showed. */
export const isTeachersTab = new Stored('teaching', false, 'tab');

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
