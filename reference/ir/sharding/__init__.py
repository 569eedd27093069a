"""How a program says that its arrays are spread over devices: in HLO's words, or in Shardy's."""
