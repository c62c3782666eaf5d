/** One request, and its answer without the figures that depend on when it is asked. */
export async function ask(url, { method = 'GET', path, token, body }) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  const timeless = (key, value) => (key.endsWith('Ms') ? undefined : value);
  const isJson = response.headers.get('content-type')?.includes('json');
  return { status: response.status, body: isJson ? JSON.parse(text, timeless) : text };
}
