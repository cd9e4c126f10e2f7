/* Aseprite's slices, which its own file and its exported JSON describe alike. */

#pragma once

#include "doc/codecs/aseprite/file.h"
#include "doc/formats/interface/reader.h"

/* Sets the rectangle and the borders of `settings`, and reports what they cannot hold. */
NfBorders nf_ase_slice_convert (const NfAseSlice *self, NfImport *import, NfSlice *settings);

/* Reports a loss where the slices use only some of the frames. */
void nf_ase_note_frames (NfImport *import, guint n_used, guint n_frames);
