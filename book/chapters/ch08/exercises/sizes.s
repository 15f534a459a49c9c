	addl	%ecx, %eax
	leal	(%eax,%ecx), %eax
	movl	%eax, %edx
	addl	%ecx, %edx
	leal	(%eax,%ecx), %edx
