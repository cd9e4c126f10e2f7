/* What atlases have in common: a sheet, and frames that a packer may have turned or trimmed. */

#pragma once

#include "doc/formats/interface/reader.h"

/* One entry of “frames”, in the JSON that TexturePacker and Aseprite share. */
gboolean nf_frame_from_json (const cJSON *object, NfFrame *frame, GError **error);

/* The borders around `center`, in a sprite of this size. */
NfInsets nf_borders_around (NfRect center, int width, int height);

/* The image that the atlas names. Where that is another machine's path, the file of that name
 * beside the atlas will do. With no name, it is the PNG that shares the atlas's stem. */
NfImageSource *nf_atlas_find_sheet (NfImport *import, const char *written);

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
