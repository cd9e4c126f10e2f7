/* An Image resource, whose pixels are in the text of a Godot file. */

#pragma once

#include "doc/formats/common/span-tree.h"
#include "doc/image/image.h"

/* Compressed and floating-point pixels fail with NF_ERROR_UNSUPPORTED. */
NfImage *nf_godot_image_decode (const NfSpanNode *section, GError **error);
