/** Wrangler bundles these as text, by a rule in the Worker's config. */
declare module "*.md" {
  const text: string;
  export default text;
}
