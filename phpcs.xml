<?xml version="1.0"?>
<ruleset name="Wordsieve">
  <description>
    WordPress's coding standards, as far as PHP_CodeSniffer's own sniffs cover them. WordPress's
    sniffs come only through Composer, and these run wherever Debian's packages do.
  </description>
  <file>pipeline/ship/wordpress</file>
  <arg name="extensions" value="php"/>
  <arg name="tab-width" value="4"/>
  <arg value="s"/>

  <rule ref="Generic.PHP.Syntax"/>
  <rule ref="Generic.PHP.RequireStrictTypes"/>
  <rule ref="Generic.PHP.NoSilencedErrors"/>
  <rule ref="Generic.PHP.DeprecatedFunctions"/>
  <rule ref="Generic.PHP.LowerCaseConstant"/>
  <rule ref="Generic.PHP.LowerCaseKeyword"/>
  <rule ref="Generic.CodeAnalysis"/>
  <rule ref="Generic.Arrays.DisallowShortArraySyntax"/>
  <rule ref="Generic.ControlStructures.InlineControlStructure"/>
  <rule ref="Generic.Files.LineEndings"/>
  <rule ref="Generic.Formatting.MultipleStatementAlignment"/>
  <rule ref="Generic.Formatting.SpaceAfterCast"/>
  <rule ref="Generic.Formatting.SpaceAfterNot"/>
  <rule ref="Generic.Functions.OpeningFunctionBraceKernighanRitchie"/>
  <rule ref="Generic.WhiteSpace.DisallowSpaceIndent"/>
  <rule ref="Generic.WhiteSpace.ScopeIndent">
    <properties><property name="tabIndent" value="true"/></properties>
  </rule>
  <rule ref="PEAR.Functions.FunctionCallSignature">
    <properties>
      <property name="requiredSpacesAfterOpen" value="1"/>
      <property name="requiredSpacesBeforeClose" value="1"/>
      <property name="allowMultipleArguments" value="false"/>
    </properties>
  </rule>
  <rule ref="PSR2.Files.ClosingTag"/>
  <rule ref="Squiz.Commenting.FunctionComment">
    <exclude name="Squiz.Commenting.FunctionComment.MissingReturn"/>
  </rule>
  <rule ref="Squiz.ControlStructures.ControlSignature"/>
  <rule ref="Squiz.PHP.Eval"/>
  <rule ref="Squiz.PHP.NonExecutableCode"/>
  <rule ref="Squiz.Strings.DoubleQuoteUsage.NotRequired"/>
  <rule ref="Squiz.WhiteSpace.SuperfluousWhitespace"/>
</ruleset>
