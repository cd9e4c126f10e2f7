/* What each format that Ninefold reads or writes declares. */

#pragma once

#include "doc/formats/interface/reader.h"
#include "doc/formats/interface/writer.h"

typedef enum
{
  NF_SYNTAX_BINARY,
  NF_SYNTAX_TEXT,
  NF_SYNTAX_JSON,
} NfSyntax;

struct NfFormat
{
  const char *id;    /* its name as a target */
  const char *title; /* marked with N_() */

  /* Reading. The first format with a suffix sets how it is parsed, and `recognize` tells them
   * apart. */
  const char *suffixes[8];
  NfSyntax syntax;
  gboolean (*recognize) (const NfInput *input);
  gboolean (*read) (NfImport *import, GError **error);
  /* In a file that gives any slice borders, those with none are plain, and are not detected. */
  gboolean marks_every_frame;
  gboolean is_no_origin; /* slices are not tied to a file of this format */

  const NfFormat *reader; /* of its files, where that is another format */

  /* Writing. */
  gboolean (*write) (NfExport *export, GError **error);
  NfAbilities abilities;
  const NfWidgetAbilities *widgets; /* NULL where a widget's slices are exported like any others */
  const NfAtlasRules *atlas;        /* NULL unless edits can go back into its files */
  const NfNameStyle *image_names;   /* where a legal file name is not enough */
  /* Whether files exported to `folder` can use the image at `path` where it is. May be NULL. */
  gboolean (*reaches) (const char *folder, const char *path);
  gboolean can_embed;
  gboolean is_engine; /* it draws by rules of its own, so it is worth previewing */
};

static inline const NfNameStyle *
nf_format_image_names (const NfFormat *format)
{
  return format->image_names != NULL ? format->image_names : &nf_image_names;
}
