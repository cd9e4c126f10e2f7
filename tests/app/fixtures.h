/* Files that the window tests open. */

#pragma once

#include "app/driver.h"

#define PANEL_WIDTH 30
#define PANEL_HEIGHT 24

/* Noise of that size as panel.png, with a document beside it whose borders are all 6. It is
 * previewed at 1×. */
NfWindow *open_panel (NfImage **art);

/* A frame with a plain middle, three pixels thick, in a colour that depends on `shade`. */
void draw_frame (NfImage *image, NfRect rect, int shade);

/* Six frames of 20×16 in two rows, from 2, 2, with 4 pixels between them. */
NfImage *draw_sheet (void);

void choose_row (NfWindow *window, const char *name);

void open_preview_options (NfWindow *window);
void close_popover (void);

gboolean is_modified (NfWindow *window);

/* The presses of a pointer button since the first call, which needs an open window. */
int count_clicks (void);
