/* Godot's controls place their styles and icons by rules of their own. These are the margins that
 * make those rules draw what nf_widget_layout does. Slices are as exported, at a scale of 1. */

#pragma once

#include "doc/formats/interface/writer.h"

/* The slice that shows for `part`, with the padding and outset that its style needs. */
NfSlice nf_theme_fit_style (const NfWidget *widget, NfWidgetPart part, gboolean is_godot3);

/* The same for an icon, whose outset leaves the size that Godot is to measure. */
NfSlice nf_theme_fit_icon (const NfWidget *widget, NfWidgetPart part);

/* A panel around a window and the title above it. */
NfSlice nf_theme_fit_window (const NfWidget *widget, int title_height);

/* Between a checkbox and its label. */
int nf_theme_measure_gap (const NfWidget *widget);
