"""Results as Plotly figures. Nothing here knows Streamlit."""
