<!-- Where the pages differ from Doxygen's: groups are stages, and each starts with its purpose. -->
<doxygenlayout version="1.0">
  <navindex>
    <tab type="mainpage"/>
    <tab type="modules" title="Stages" intro="The parts of the compiler, in the order of the pipeline."/>
    <tab type="pages"/>
    <tab type="namespaces">
      <tab type="namespacelist"/>
      <tab type="namespacemembers"/>
    </tab>
    <tab type="classes">
      <tab type="classlist"/>
      <tab type="classindex"/>
      <tab type="hierarchy"/>
      <tab type="classmembers"/>
    </tab>
    <tab type="files">
      <tab type="filelist"/>
      <tab type="globals"/>
    </tab>
  </navindex>
  <group>
    <detaileddescription title="What it does"/>
    <memberdecl>
      <classes/> <typedefs/> <enums/> <functions/> <variables/> <membergroups/> <files/>
    </memberdecl>
    <memberdef>
      <typedefs/> <enums/> <functions/> <variables/>
    </memberdef>
  </group>
</doxygenlayout>
