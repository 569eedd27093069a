// input x: ordinary
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<19xui32>) -> (tensor<19xui32> {jax.result_info = "result[0]"}, tensor<19xui32> {jax.result_info = "result[1]"}) {
    %c = stablehlo.constant dense<16> : tensor<ui32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %1 = stablehlo.shift_right_logical %arg0, %0 : tensor<19xui32>
    %2 = stablehlo.xor %arg0, %1 : tensor<19xui32>
    %c_0 = stablehlo.constant dense<73244475> : tensor<ui32>
    %3 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %4 = stablehlo.multiply %2, %3 : tensor<19xui32>
    %c_1 = stablehlo.constant dense<5> : tensor<ui32>
    %5 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %6 = stablehlo.shift_left %arg0, %5 : tensor<19xui32>
    %c_2 = stablehlo.constant dense<27> : tensor<ui32>
    %7 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<ui32>) -> tensor<19xui32>
    %8 = stablehlo.shift_right_logical %arg0, %7 : tensor<19xui32>
    %9 = stablehlo.or %6, %8 : tensor<19xui32>
    return %4, %9 : tensor<19xui32>, tensor<19xui32>
  }
}
