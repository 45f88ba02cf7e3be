packages:
  - packages/*
  - servers/*

# esbuild's install script only re-checks the binary that its optional dependency ships.
ignoredBuiltDependencies:
  - esbuild
