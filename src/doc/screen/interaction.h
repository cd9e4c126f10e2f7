/* What the pointer and the keyboard have done to the items of a layout. Points are in source
 * pixels, and need not be whole. */

#pragma once

#include "doc/screen/items.h"

typedef struct
{
  const NfItems *layout;
  guint selected; /* the slice that is being edited */
  float level;    /* of every bar */
  gboolean is_disabled;

  guint hovered, pressed, focused, open_tab; /* keys, or 0 */
  double grip;        /* from the middle of the knob that is held to the pointer */
  GHashTable *values; /* key → float, for what has been moved or ticked */
} NfInteraction;

void nf_interaction_init (NfInteraction *self, const NfItems *layout);
void nf_interaction_clear (NfInteraction *self);

/* While nothing else is done to it, the selected slice's widget is in that slice's state. */
NfWidgetState nf_interaction_get_state (const NfInteraction *self, const NfItem *item);

/* The item that has the focus, or NULL. */
const NfItem *nf_interaction_get_focus (const NfInteraction *self);

/* Returns whether anything looks different. */
gboolean nf_interaction_move (NfInteraction *self, double x, double y);

/* Presses what is hovered, and returns FALSE if that is nothing. */
gboolean nf_interaction_press (NfInteraction *self, double x, double y);

/* Presses what has the focus. */
void nf_interaction_press_focus (NfInteraction *self);

/* Opens the tab or ticks the box, unless the pointer has left it. */
void nf_interaction_release (NfInteraction *self);

/* Moves the focus by 1 or -1. Past either end nothing has it, and this returns FALSE. */
gboolean nf_interaction_step_focus (NfInteraction *self, int step);

/* An arrow key: moves the knob that has the focus if it runs that way, and otherwise the focus. */
void nf_interaction_nudge (NfInteraction *self, NfDirection direction, int step);

/* The slice that shows at a point while nothing is touched, or 0. */
guint nf_interaction_find_slice (const NfInteraction *self, double x, double y);
