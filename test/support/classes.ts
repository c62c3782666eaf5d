import assert from 'node:assert';
import { request } from './request.ts';

/** A class on one server, or on several that take its requests in turn. */
export async function newClass(urls, names, settings = {}) {
  let turn = 0;
  const ask = (method, path, token = undefined, body = undefined, headers = {}) =>
    request(urls[turn++ % urls.length], method, path, { token, body, headers });
  const must = async (...asked) => {
    const answer = await ask(...asked);
    assert(answer.status < 300, JSON.stringify(answer.body));
    return answer.body;
  };
  const members = names.map((name) => ({ name }));
  const made = await must('POST', '/classes', undefined, { name: '7B', members, ...settings });
  const { id, teacherToken } = made;
  const group = {
    ...made,
    ask,
    must,
    teach: (method, path, body = undefined) =>
      must(method, `/classes/${id}${path}`, teacherToken, body),
    view: (token = teacherToken) => must('GET', `/classes/${id}`, token),
    attempt: (member, pin = '1234', more = {}, headers = {}) =>
      ask('POST', '/sign-in', undefined, { code: group.code, member, pin, ...more }, headers),
    async signIn(member, pin = '1234', more = {}) {
      const answer = await group.attempt(member, pin, more);
      assert.equal(answer.status, 200, JSON.stringify(answer.body));
      return answer.body.token;
    },
    async nextLesson() {
      await group.teach('DELETE', '/lesson');
      group.code = (await group.teach('POST', '/lesson')).you.code;
    },
    startEvent: async (settings = {}) => (await group.teach('POST', '/events', settings)).id,
    /** Plays the current event out. Of any two, whoever comes later in `tokens` resigns. */
    async playOut(tokens) {
      while ((await group.view()).current) {
        for (const [index, token] of [...tokens.entries()].reverse()) {
          const { match } = (await group.view(token)).you;
          if (!match) continue;
          const views = await Promise.all(tokens.slice(index + 1).map(group.view));
          if (views.some(({ you }) => you.match === match)) continue;
          await ask('POST', `/matches/${match}/resign`, token);
        }
      }
    },
    async text(path, token = teacherToken) {
      const headers = token ? { authorization: `Bearer ${token}` } : {};
      return (await fetch(`${urls[0]}/api/v1${path}`, { headers })).text();
    },
  };
  return group;
}
