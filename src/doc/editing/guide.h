/* The lines that an artist drags, and the limits that keep them from crossing. */

#pragma once

#include "doc/model/slice-ops.h"

/* What the canvas is editing. */
typedef enum
{
  NF_MODE_BORDERS,
  NF_MODE_PADDING,
  NF_MODE_PINS,
  NF_MODE_RECT,
} NfMode;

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

gboolean nf_guide_equal (NfGuide a, NfGuide b);

/* What it is called, translated. */
const char *nf_guide_name (NfGuide guide);

/* Where the guide lies in the image. */
int nf_guide_position (NfGuide guide, const NfSlice *slice);

/* Its number: the distance from its own side, or for a pin from the rectangle's start. */
int nf_guide_value (NfGuide guide, const NfSlice *slice);

/* The value that it would have after moving by `distance` to the right or down. */
int nf_guide_value_after (NfGuide guide, const NfSlice *slice, int distance);

/* Sets the nearest value that is possible. `linked` gives the facing border or padding the same.
 * A border swallows the pins that it reaches. */
void nf_guide_set (NfGuide guide, NfSlice *slice, NfSize image, int value, gboolean linked);

/* Moves both guides of a pin or of the rectangle, as far as there is room. */
void nf_guide_move_pair (NfGuide guide, NfSlice *slice, NfSize image, int distance);

/* Adds as much of `band` as fits in the span where it starts, and returns the pin's index or -1. */
int nf_pin_add (NfSlice *slice, NfDirection direction, NfBand band);

/* Adds a pin in the middle of the longest span. */
int nf_pin_add_centered (NfSlice *slice, NfDirection direction);

void nf_pin_remove (NfSlice *slice, NfDirection direction, int pin);
