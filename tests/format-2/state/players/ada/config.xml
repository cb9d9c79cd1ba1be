<settings version="1"><option name="look" value="lean"/></settings>
