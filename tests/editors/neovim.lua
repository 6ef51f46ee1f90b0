-- Uses the server in headless Neovim, set up as the manual says: nvim --clean --headless -l neovim.lua JAR MANUAL FOLDER
local jar, manual, folder = arg[1], arg[2], arg[3]
local setup = table.concat(vim.fn.readfile(manual), '\n'):match('```lua\n(.-)```')
assert(loadstring((setup:gsub('/path/to/tenon.jar', jar))))()
vim.cmd('filetype on')

local function await(what, done)
  assert(vim.wait(60000, done, 20), 'never happened: ' .. what)
end

local function text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer or 0, 0, -1, false), '\n')
end

local function go_to(word)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(word) > 0, word)
end

local function marks()
  local found = vim.tbl_map(function(each)
    local marked = vim.api.nvim_buf_get_text(0, each.lnum, each.col, each.end_lnum, each.end_col, {})
    return each.code .. ' ' .. marked[1]
  end, vim.diagnostic.get(0))
  table.sort(found)
  return table.concat(found, ', ')
end

local function ask(method)
  local client = vim.lsp.get_clients({ name = 'tenon' })[1]
  local params = vim.lsp.util.make_position_params(0, client.offset_encoding)
  return assert(client:request_sync(method, params, 60000)).result
end

local function fix(title)
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title == title end })
end

vim.cmd.edit(folder .. '/shop/Sales.java')
local sales = vim.api.nvim_get_current_buf()
-- Neovim counts bytes, and the protocol counts UTF-16 units.
vim.cmd('%s/Oslo/Tromsø 🌌/')
await('errors', function() return marks() == 'unknown-field unit, unresolved-type Sales' end)

go_to('unit >')
fix('Write `units`')
await('the mend', function() return marks() == 'unresolved-type Sales' end)

go_to('Total>')
fix('Write the result record for these steps')
await('the record', function() return marks() == '' end)
assert(text(vim.fn.bufnr('Total.java')):find('record Total(String city, BigDecimal revenue)', 1, true))

go_to('revenue desc')
local fields = vim.tbl_filter(function(item) return item.kind == 5 end, ask('textDocument/completion'))
assert(vim.deep_equal(vim.tbl_map(function(item) return item.label end, fields), { 'city', 'revenue' }))
assert(ask('textDocument/hover').contents.value:find('revenue: BigDecimal', 1, true))
await('colours', function()
  local token = (vim.lsp.semantic_tokens.get_at_pos() or {})[1]
  return token ~= nil and token.type == 'property'
end)

go_to('price')
vim.lsp.buf.rename('cost')
await('the rename', function() return text():find('sum(cost * units)', 1, true) ~= nil end)
vim.lsp.buf.definition()
await('the definition', function() return vim.api.nvim_get_current_buf() ~= sales end)
assert(vim.fn.expand('<cword>') == 'cost' and text():find('return cost.signum()', 1, true))

vim.cmd('%s/int units/int count/')
vim.api.nvim_set_current_buf(sales)
await("the record's unsaved change", function() return marks():find('unknown-field units', 1, true) ~= nil end)
print('Neovim: all steps passed\n')
