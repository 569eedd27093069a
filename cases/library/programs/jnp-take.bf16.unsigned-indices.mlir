// input x: distinct
// input i: whole 0 199
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<200xbf16>, %arg1: tensor<3x4xui8>) -> (tensor<3x4xbf16> {jax.result_info = "result"}) {
    %0 = stablehlo.convert %arg1 : (tensor<3x4xui8>) -> tensor<3x4xi32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<3x4xi32>) -> tensor<3x4x1xi32>
    %2 = "stablehlo.gather"(%arg0, %1) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<200xbf16>, tensor<3x4x1xi32>) -> tensor<3x4xbf16>
    return %2 : tensor<3x4xbf16>
  }
}
