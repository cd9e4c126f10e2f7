/* What atlases have in common: a sheet, and frames that a packer may have turned or trimmed. */

#pragma once

#include "doc/formats/interface/reader.h"
#include "doc/formats/interface/writer.h"

/* One entry of “frames”, in the JSON that TexturePacker and Aseprite share. */
gboolean nf_frame_from_json (const cJSON *object, NfFrame *frame, GError **error);

/* The borders around `center`, in a sprite of this size. */
NfInsets nf_borders_around (NfRect center, int width, int height);

/* What the packer trimmed from each side. */
NfInsets nf_frame_get_cut (const NfFrame *frame);

/* `insets` of the whole sprite, counted from the pixels that the packer kept. */
NfInsets nf_frame_to_kept (const NfFrame *frame, NfInsets insets);

/* Whether it was neither turned nor trimmed. */
gboolean nf_frame_is_plain (const NfFrame *frame);

/* Whether an atlas has anything to say of how the slice stretches. */
gboolean nf_atlas_needs_borders (const NfSlice *settings, gboolean is_plain);

/* The image that the atlas names. Where that is missing, the file of that name beside the atlas
 * will do. Then, with `may_guess`, so will the PNG that shares the atlas's stem: that is for an
 * atlas of one page. */
NfImageSource *nf_atlas_find_sheet (NfImport *import, const char *written, gboolean may_guess);

/* A frame's name, less the extension of the image that it was packed from. */
char *nf_atlas_name (const char *written);

/* Adds a frame as a slice; one that was turned or trimmed gets an upright, whole image of its own.
 * `settings` describes the whole sprite, and its rectangle is ignored. */
gboolean nf_atlas_add (NfImport *import,
                       const char *name,
                       const NfImageSource *sheet,
                       const NfFrame *frame,
                       const NfSlice *settings,
                       NfBorders borders,
                       GError **error);

/* Tells an export where the frame that was just added is written. */
void nf_atlas_note_region (NfImport *import, NfSpan name, NfRegion region);

/* The slices' names, legal and distinct, with each as its origin had it where that is free.
 * `indices`, which may be NULL, gets libGDX's index for each slice. */
GPtrArray *nf_atlas_map_names (const NfExport *export, const NfNameStyle *style, int *indices);
