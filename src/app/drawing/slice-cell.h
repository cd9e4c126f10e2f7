/* One slice in the list or in its grid: its picture, its name and its flag. */

#pragma once

#include "app/state/workspace.h"

#define NF_TYPE_SLICE_CELL (nf_slice_cell_get_type ())
G_DECLARE_FINAL_TYPE (NfSliceCell, nf_slice_cell, NF, SLICE_CELL, GtkBox)

typedef enum
{
  NF_CELL_ROW,  /* the source art beside the name */
  NF_CELL_TILE, /* the source art alone */
} NfCellStyle;

GtkListItemFactory *nf_slice_cell_factory_new (NfWorkspace *workspace, NfCellStyle style);

/* The slice shown by the cell that holds `widget`, or 0. */
guint nf_slice_cell_find_id (GtkWidget *widget);

/* Makes `image` the flag's icon, or hides it. */
void nf_flag_show (NfFlag flag, GtkImage *image);
