-- For Neovim 0.11 or later. Copy this file to ~/.config/nvim/plugin/.
vim.filetype.add({ extension = { rules = "rsrules" } })
vim.lsp.config("reviewsent", { cmd = { "rsrules", "lsp" }, filetypes = { "rsrules", "yaml" } })
vim.lsp.enable("reviewsent")
vim.api.nvim_create_autocmd("FileType", { pattern = "rsrules", command = "setlocal commentstring=#\\ %s" })
