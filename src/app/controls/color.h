/* The core's colours, and GDK's. */

#pragma once

#include <gdk/gdk.h>

#include "doc/image/image.h"

#define NF_WHITE ((NfColor){ 255, 255, 255, 255 })

GdkRGBA nf_color_to_rgba (NfColor color);
NfColor nf_color_from_rgba (const GdkRGBA *rgba);
NfColor nf_color_with_alpha (NfColor color, guint8 alpha);

/* Black or white, whichever reads better on `color`. */
NfColor nf_color_contrasting (NfColor color);
