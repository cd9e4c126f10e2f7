/* Aseprite's slices, which its own file and its exported JSON describe alike. */

#pragma once

#include "doc/formats/interface/reader.h"

typedef struct
{
  int frame;
  NfRect bounds; /* on the canvas; with no size, the slice is hidden from this frame on */
  NfRect center; /* within the bounds; all zeros where there is none */
} NfAseKey;

typedef struct
{
  char *name;
  NfAseKey key; /* the first in which it shows */
  gboolean is_animated, has_pivot, has_user_data;
} NfAseSlice;

/* Takes the keys one by one, in the order of their frames. */
void nf_ase_slice_add_key (NfAseSlice *self, const NfAseKey *key);

/* Sets the rectangle and the borders of `settings`, and reports what they cannot hold. */
NfBorders nf_ase_slice_convert (const NfAseSlice *self, NfImport *import, NfSlice *settings);
