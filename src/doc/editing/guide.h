/* The lines that an artist drags, and the limits that keep them from crossing. */

#pragma once

#include "doc/model/slice-ops.h"

/* What the canvas is editing. */
typedef enum
{
  NF_MODE_BORDERS,
  NF_MODE_PADDING,
  NF_MODE_OUTSET,
  NF_MODE_PINS,
  NF_MODE_RECT,
} NfMode;

/* Whether its guides are the four sides of an NfInsets. */
static inline gboolean
nf_mode_has_insets (NfMode mode)
{
  return mode != NF_MODE_PINS && mode != NF_MODE_RECT;
}

/* Guides come in pairs: an even index is a left or top side, and the next one faces it. Only pins
 * have more than one pair. */
typedef struct
{
  NfMode mode;
  NfDirection direction;
  int index;
} NfGuide;

#define NF_MAX_GUIDES (4 * NF_MAX_PINS)

/* Lists the guides of a mode, those across first, and returns how many there are. */
int nf_guides_list (NfMode mode, const NfSlice *slice, NfGuide guides[NF_MAX_GUIDES]);

/* Whether the slice has any of its own. Padding that follows the borders is not. */
gboolean nf_guides_are_set (NfMode mode, const NfSlice *slice);

/* The part of the image that they run across: the rectangle, and what a negative outset adds. */
NfRect nf_guides_extent (NfMode mode, const NfSlice *slice);

gboolean nf_guide_equal (NfGuide a, NfGuide b);

/* What it is called, translated. */
const char *nf_guide_name (NfGuide guide);

/* Where the guide lies in the image. */
int nf_guide_position (NfGuide guide, const NfSlice *slice);

/* Its number: the distance inward from its own side, or for a pin from the rectangle's start. */
int nf_guide_value (NfGuide guide, const NfSlice *slice);

/* The value that it would have after moving by `distance` to the right or down. */
int nf_guide_value_after (NfGuide guide, const NfSlice *slice, int distance);

/* Sets the nearest value that is possible. `linked` gives the facing inset the same.
 * A border swallows the pins that it reaches. */
void nf_guide_set (NfGuide guide, NfSlice *slice, NfSize image, int value, gboolean linked);

/* Moves both guides of a pin or of the rectangle, as far as there is room. */
void nf_guide_move_pair (NfGuide guide, NfSlice *slice, NfSize image, int distance);

/* Adds as much of `band` as fits in the span where it starts, and returns the pin's index or -1. */
int nf_pin_add (NfSlice *slice, NfDirection direction, NfBand band);

/* Adds a pin in the middle of the longest span. */
int nf_pin_add_centered (NfSlice *slice, NfDirection direction);

void nf_pin_remove (NfSlice *slice, NfDirection direction, int pin);
