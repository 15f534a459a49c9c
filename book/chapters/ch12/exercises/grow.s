	.globl	grow
grow:
	movl	8(%esp), %edx
	movl	4(%esp), %ecx
1:	movl	%ecx, %eax
	addl	%ecx, %ecx
	cmpl	%edx, %ecx
	jb	1b
	retl
	.section	".note.GNU-stack","",@progbits
