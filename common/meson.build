subdir('embed')
subdir('cli')
subdir('math')
subdir('link')
