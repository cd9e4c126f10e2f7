/* The document's widgets as a game's screen, which answers the pointer and the keyboard. */

#pragma once

#include "app/drawing/picture-view.h"
#include "doc/screen/screen.h"

#define NF_TYPE_SCREEN_VIEW (nf_screen_view_get_type ())
G_DECLARE_FINAL_TYPE (NfScreenView, nf_screen_view, NF, SCREEN_VIEW, NfPictureView)

/* Brought up to date with the document and the options. */
NfScreen *nf_screen_view_get_screen (NfScreenView *self);

/* Why the screenshot does not show, or NULL. "framed" is emitted when that changes. */
const GError *nf_screen_view_get_error (NfScreenView *self);
