/* Which keys of a Godot Theme show which part of a widget. Writing and reading share these tables.
 * Names come in pairs: Godot 4's, then Godot 3's. NULL means that a version has no such thing. */

#pragma once

#include "doc/model/widget-entry.h"

typedef enum
{
  NF_THEME_END,
  NF_THEME_STYLE,
  NF_THEME_ICON,
  NF_THEME_TEXT,
  NF_THEME_FAINT_TEXT,
  NF_THEME_LABEL_GAP,
  NF_THEME_ARROW_MARGIN,
  NF_THEME_WINDOW, /* a style that reaches around a title */
  NF_THEME_TITLE_HEIGHT,
} NfThemeUse;

typedef struct
{
  NfThemeUse use;
  NfWidgetPart part;   /* a style for a part that the widget lacks is empty */
  const char *keys[2]; /* what follows the type's name */
  const char *owner;   /* the type that has the key, unless in a variation; may be NULL */
} NfThemeItem;

typedef enum
{
  NF_CONTROL_MAIN,    /* the base of its kind's variations */
  NF_CONTROL_SIBLING, /* in another's theme, it may be a widget of its own */
  NF_CONTROL_FOLLOWER,
} NfControlRank;

typedef struct
{
  const char *types[2];
  NfWidgetKind kind;
  NfControlRank rank;
  const NfThemeItem *items;
  gboolean vertical;
} NfThemeControl;

/* Ends with one that has no items. */
extern const NfThemeControl nf_theme_controls[];

/* The main control for a widget. One control shows a bar either way up. */
const NfThemeControl *nf_theme_find_main (NfWidgetKind kind, gboolean vertical);

/* The control that either version calls `type`, or NULL. */
const NfThemeControl *nf_theme_find_control (const char *type);

/* Whether `item` says what its part is, where later ones only repeat that. */
gboolean nf_theme_item_is_read (const NfThemeControl *control, const NfThemeItem *item);

/* Whether a key such as “CheckBox/icons/checked” may be the icon of a widget's part. */
gboolean nf_theme_is_part_icon (const char *key);
