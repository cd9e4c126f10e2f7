/* A font file that only this process sees. It is drawn by FreeType on every system, whichever
 * backend Pango uses for the rest of the window. */

#pragma once

#include <pango/pango.h>

#include "doc/image/image.h"

/* Letters up to this size have hard edges. Larger ones go with painted art. */
#define NF_LARGEST_PIXEL_FONT 16

typedef struct NfTypeface NfTypeface;

/* It writes a file, so a font of any size belongs in a thread. */
NfTypeface *nf_typeface_new (GBytes *font, GError **error);
void nf_typeface_free (NfTypeface *self);

/* Renders as NfLettering does, `size` pixels to the em. The desktop's font serves where `self` is
 * NULL or lacks a letter. */
NfImage *nf_typeface_render (NfTypeface *self, const char *text, int size, int width);

/* Any text, in white on clear, with `padding` to its left and right, and `density` times its size.
 */
NfImage *nf_text_render (PangoLayout *layout, int padding, int density);
