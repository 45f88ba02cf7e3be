const encodePath = (path: string): string => path.split("/").map(encodeURIComponent).join("/");

export const skillUri = (name: string): string => `promptzilla://skills/${encodePath(name)}`;
export const assetUri = (skill: string, path: string): string =>
  `promptzilla://assets/${encodePath(`${skill}/${path}`)}`;
export const runFileUri = (runId: string, file: string): string => `promptzilla://runs/${runId}/${file}`;
