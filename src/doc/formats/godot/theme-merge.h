/* Puts our keys into a Theme, and keeps what a programmer has done to it. A key is ours to change
 * or remove for as long as it has the value that we gave it. */

#pragma once

#include "doc/formats/godot/theme-values.h"
#include "doc/formats/interface/writer.h"

typedef struct
{
  gboolean is_godot3;
  GPtrArray *keys;    /* in order; they belong to `values` */
  GHashTable *values; /* key → NfThemeValue */
  GString *widgets;   /* the elements of the metadata's list */
} NfTheme;

NfTheme *nf_theme_new (gboolean is_godot3);
void nf_theme_free (NfTheme *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfTheme, nf_theme_free)

/* Takes both. The first value for a key stays, and NULL is none. */
void nf_theme_add (NfTheme *self, char *key, NfThemeValue *value);

/* Adds the file `name` to the export. A Theme there without our mark is someone else's. */
void nf_theme_merge (const NfTheme *self, NfExport *export, const char *name);
