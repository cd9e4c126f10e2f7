/* Photoshop files, by the flattened picture that follows their layers. As in a PNG, 16-bit samples
 * keep their high byte. */

#pragma once

#include "doc/image/image.h"

#define NF_PSD_SUFFIX ".psd"

gboolean nf_psd_sniff (GBytes *bytes);
NfImage *nf_psd_decode (GBytes *bytes, GError **error);
