# `./dev package`: a Debian package of this checkout.
