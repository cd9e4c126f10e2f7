/* How large to show a slice that nobody has chosen a scale or a size for. */

#pragma once

#include "doc/model/state.h"

/* The ways in which a slice is meant to grow. */
typedef enum
{
  NF_SHAPE_ANY,
  NF_SHAPE_FIXED, /* an icon, a knob, or art with no borders */
  NF_SHAPE_WIDE,  /* a button or a bar */
  NF_SHAPE_TALL,
  NF_SHAPE_PANEL,
  NF_SHAPE_COUNT,
} NfShape;

/* What a name says that its art is for. */
typedef enum
{
  NF_HINT_NONE,
  NF_HINT_FRAME,
  NF_HINT_PAGE, /* a panel within a panel */
  NF_HINT_TITLE,
  NF_HINT_BUTTON,
  NF_HINT_STRIP, /* a bar or a field */
  NF_HINT_ICON,
} NfHint;

/* Much rougher than nf_words_parse, and fast enough for every slice on every frame. */
NfHint nf_find_hint (const char *name);

/* The first widget that the slice is a part of, or NULL. */
const NfWidgetEntry *nf_find_owner (const NfState *state, guint id);

/* By its part in `owner`, or where that is NULL by its art and its name. `settings` are complete.
 */
NfShape
nf_find_shape (const NfSliceEntry *slice, const NfSlice *settings, const NfWidgetEntry *owner);

/* Whether the art in `rect` is a disc, which stretching would turn into another shape. */
gboolean nf_is_round (const NfImage *image, NfRect rect);

/* The slice's own scale. Where that is 1, small art is enlarged until its borders are easy to see.
 */
float nf_suggest_scale (const NfSlice *settings);

/* A size for the art that shows it stretched as a game would, within `room` unless the art itself
 * is larger. */
NfSize nf_suggest_size (const NfSlice *settings, NfShape shape, float scale, NfSize room);

/* A height for letters that suits the art, in source pixels. */
int nf_suggest_font_size (const NfSlice *settings, NfShape shape);
