packages:
  - packages/*
  - servers/*

# Their install scripts only re-check the binaries that their optional dependencies ship.
ignoredBuiltDependencies:
  - esbuild
  - sharp
  - workerd
