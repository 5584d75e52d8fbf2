-- One row per removed word. Our own word leads the reason, so that it cannot start a formula.
select word, lower(cause || ': ' || reason) as reason from removed
