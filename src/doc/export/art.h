/* The art of an export: which images its slices are on, and what each holds. */

#pragma once

#include "doc/formats/interface/writer.h"

/* Puts the export's slices on images, which have only a wanted name so far. Art is packed if the
 * preset asks or the target takes one image, enlarged for a target that cannot scale borders, and
 * cropped for one that cannot name a part of an image. An image that is made holds only slices. */
gboolean nf_export_make_art (NfExport *export, GError **error);
