// Requests to the editor's server. Addresses are relative, and so carry the token.

export async function request(address, body) {
  const options = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(address, options).catch(() => {
    throw new Error("The editor has stopped. Copy your work from the YAML view before you leave.");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: response.statusText }));
  throw Object.assign(new Error(error), { status: response.status });
}

export const ask = async (address, body) => (await request(address, body)).json();
