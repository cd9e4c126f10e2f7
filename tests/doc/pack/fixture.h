/* Small projects to pack, and ways to compare what they draw. */

#pragma once

#include "doc/pack/art.h"
#include "doc/pack/pack.h"
#include "support/support.h"

/* Adds a slice of `image`, named after its index. */
void add_slice (NfProject *project, const NfImage *image, const NfSlice *settings);

/* `count` slices of noise, with sides from 1 to `longest`. */
NfProject *new_noisy_project (int count, int longest, guint32 seed);

NfProject *open_project (const char *path);

/* These fail the test where there is an error. */
NfPacking *pack (const NfProject *project, NfPackOptions options);
NfArt get_art (const NfProject *project, guint index);

gboolean same_colour (NfColor a, NfColor b);

/* Whether both have the same pixels, content rectangle and minimum size at `size`. */
gboolean draws_alike_at (const NfArt *a, const NfArt *b, NfSize size, int scale);

/* The same at every width and every height, from 1 to past twice `a`'s own, at scales 1 to 3. */
gboolean draws_alike (const NfArt *a, const NfArt *b);

/* A small slice with any settings, inside a larger image. Its spans are mostly flat or repeating,
 * though not always in the way that their fills could use, and now and then one pixel is off. */
NfArt generate_art (GRand *random);
