subdir('embed')
subdir('math')
subdir('link')
