/* The pixels of Android's nine-patches: a PNG in a one-pixel frame, or compiled and without it. */

#pragma once

#include "doc/image/image.h"

#define NF_NINE_PATCH_CHUNK "npTc"

gboolean nf_nine_patch_sniff (const char *path, GBytes *bytes);
gboolean nf_nine_patch_is_compiled (GBytes *bytes);

/* What is inside the frame, if there is one. `whole` is `bytes`, decoded as a plain PNG. */
NfImage *nf_nine_patch_get_art (GBytes *bytes, const NfImage *whole, GError **error);
