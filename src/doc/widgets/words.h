/* What a slice's name says of its place in a widget, in the spellings that kits use. */

#pragma once

#include "doc/model/widget-entry.h"

#define NF_NO_KIND NF_WIDGET_KIND_COUNT

typedef struct
{
  GPtrArray *words;  /* in lower case, without those for a role or a direction */
  char *stem;        /* the name without its words for a role; it may be empty */
  NfWidgetKind kind; /* that a word names, or NF_NO_KIND */
  guint roles;       /* for the functions below */
  gboolean is_vertical, is_horizontal;
  gboolean is_other; /* a word says that it is an icon, an arrow or the like */
} NfWords;

void nf_words_clear (NfWords *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfWords, nf_words_clear)

NfWords nf_words_parse (const char *name);

/* Whether no word gives it a role in a widget of `kind`. */
gboolean nf_words_are_bare (const NfWords *self, NfWidgetKind kind);

/* Its part in such a widget, or NF_PART_COUNT. A `rank` of 0 is surest. */
NfWidgetPart nf_words_find_part (const NfWords *self, NfWidgetKind kind, int *rank);

/* The kind that the `roles` of several names add up to, or NF_NO_KIND. Words such as “down” and
 * “over” have other meanings, so they count only where the art `is_alike`; and “full” where it
 * `is_long`, unlike a heart. */
NfWidgetKind nf_roles_find_kind (guint roles, gboolean is_alike, gboolean is_long);

/* Whether they hold “up”, as one of four directions would. */
gboolean nf_roles_have_up (guint roles);

/* Whether “up” or “down” stands beside a state, and so cannot be one. */
gboolean nf_words_name_direction (const NfWords *self);
