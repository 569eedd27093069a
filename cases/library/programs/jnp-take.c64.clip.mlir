// input x: distinct
// input i: whole -10 10
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<7x5xcomplex<f32>>, %arg1: tensor<11xi32>) -> (tensor<7x11xcomplex<f32>> {jax.result_info = "result"}) {
    %0 = call @_take(%arg0, %arg1) : (tensor<7x5xcomplex<f32>>, tensor<11xi32>) -> tensor<7x11xcomplex<f32>>
    return %0 : tensor<7x11xcomplex<f32>>
  }
  func.func private @_take(%arg0: tensor<7x5xcomplex<f32>>, %arg1: tensor<11xi32>) -> tensor<7x11xcomplex<f32>> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [0] : (tensor<11xi32>) -> tensor<11x1xi32>
    %1 = "stablehlo.gather"(%arg0, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 7, 1>}> : (tensor<7x5xcomplex<f32>>, tensor<11x1xi32>) -> tensor<7x11xcomplex<f32>>
    return %1 : tensor<7x11xcomplex<f32>>
  }
}
