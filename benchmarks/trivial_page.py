"""The yardstick for responsiveness: a button, a slider and one chart."""

import plotly.graph_objects as go
import streamlit as st

st.title("Trivial")
st.session_state["clicks"] = st.session_state.get("clicks", 0) + st.button("Next")
height = st.slider("Height", 0, 100, 50, key="height")
st.plotly_chart(go.Figure(go.Bar(y=[height, st.session_state["clicks"], 30, 40])), key="chart")
