/* The first step of every export: the slices as the target can draw them, and their art. */

#pragma once

#include "doc/project-io/export.h"

/* Fills in the slices, images, losses and notes. Art is enlarged for a target that cannot scale
 * borders, and cropped for one that cannot name a part of an image. */
gboolean nf_export_make_images (NfExport *export, GError **error);
