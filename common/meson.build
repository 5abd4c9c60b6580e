subdir('math')
subdir('link')
