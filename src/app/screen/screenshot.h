/* The picture of the game that lies behind the screen, read in a thread. */

#pragma once

#include "doc/image/image.h"

typedef struct NfScreenshot NfScreenshot;

/* Calls `on_loaded (data)` whenever the image or the error has changed. */
NfScreenshot *nf_screenshot_new (void (*on_loaded) (gpointer data), gpointer data);
void nf_screenshot_free (NfScreenshot *self);

/* "" is for none. */
void nf_screenshot_set_path (NfScreenshot *self, const char *path);

/* Either may be NULL. */
const NfImage *nf_screenshot_get_image (const NfScreenshot *self);
const GError *nf_screenshot_get_error (const NfScreenshot *self);
