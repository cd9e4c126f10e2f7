/* Art with a known answer, and the judgement of another answer against it. */

#pragma once

#include "doc/base/rect.h"
#include "support/support.h"

/* What the author's middle holds along an axis. A panel is of the later kind of its two. */
typedef enum
{
  KIND_UNJUDGED, /* no guides, or guides that cut through detail */
  KIND_FLAT,
  KIND_GRADIENT,
  KIND_PATTERN,
  KIND_TEXTURE,
  KIND_ICON,
  KIND_EXACT,   /* generated, so that every pixel is known at any size */
  KIND_PAINTED, /* generated, and right with any plain margins that clear its corners */
  N_KINDS
} Kind;

typedef struct
{
  char *name;
  char *project;
  NfImage *image;
  NfImage *clean; /* without its grain */
  NfSlice slice;  /* the author's */
  Kind kinds[2];
  guint original; /* of a variant: the place of the example that it was made from, counted from 1 */
} Example;

/* An empty array of Example. */
GArray *examples_new (void);

/* The sprites of the corpus's `borders` folder, and its other panels. */
void examples_add_projects (GArray *examples);
void examples_add_kits (GArray *examples);

/* The small examples so far as other artists would have cut them: with the least middle that will
 * do, with a clear margin, and open on one side. */
void examples_add_variants (GArray *examples);

/* `count` of each sort, in a project called “generated”. */
void examples_add_frames (GArray *examples, int count, GRand *random);
void examples_add_ornaments (GArray *examples, int count, GRand *random);
void examples_add_symbols (GArray *examples, int count, GRand *random);
void examples_add_small_ornaments (GArray *examples, int count, GRand *random);
void examples_add_shaded (GArray *examples, int count, GRand *random);
void examples_add_buttons (GArray *examples, int count, GRand *random);
void examples_add_drop_downs (GArray *examples, int count, GRand *random);
void examples_add_notches (GArray *examples, int count, GRand *random);
void examples_add_ropes (GArray *examples, int count, GRand *random);
void examples_add_windows (GArray *examples, int count, GRand *random);
void examples_add_arrows (GArray *examples, int count, GRand *random);
void examples_add_caps (GArray *examples, int count, GRand *random);
void examples_add_controls (GArray *examples, int count, GRand *random);
void examples_add_grainy (GArray *examples, int count, GRand *random);
void examples_add_tile_sets (GArray *examples, int count, GRand *random);
void examples_add_painted (GArray *examples, int count, GRand *random);

Kind example_classify (const Example *example, NfDirection along);

/* Whether `found` grows along one axis as the author's slice does. */
gboolean example_accepts (const Example *example, const NfSlice *found, NfDirection along);

static inline gboolean
example_is_right (const Example *example, const NfSlice *found)
{
  return example_accepts (example, found, NF_ACROSS) && example_accepts (example, found, NF_DOWN);
}

static inline Kind
example_kind (const Example *example)
{
  return MAX (example->kinds[NF_ACROSS], example->kinds[NF_DOWN]);
}
