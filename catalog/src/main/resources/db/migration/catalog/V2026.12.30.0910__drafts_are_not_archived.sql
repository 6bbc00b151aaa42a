UPDATE product SET archived = FALSE WHERE draft;
