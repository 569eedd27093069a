// input x: ordinary
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<19xui64>) -> (tensor<19xui64> {jax.result_info = "result[0]"}, tensor<19xui64> {jax.result_info = "result[1]"}) {
    %c = stablehlo.constant dense<16> : tensor<ui64>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<ui64>) -> tensor<19xui64>
    %1 = stablehlo.shift_right_logical %arg0, %0 : tensor<19xui64>
    %2 = stablehlo.xor %arg0, %1 : tensor<19xui64>
    %c_0 = stablehlo.constant dense<73244475> : tensor<ui64>
    %3 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<ui64>) -> tensor<19xui64>
    %4 = stablehlo.multiply %2, %3 : tensor<19xui64>
    %c_1 = stablehlo.constant dense<5> : tensor<ui64>
    %5 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<ui64>) -> tensor<19xui64>
    %6 = stablehlo.shift_left %arg0, %5 : tensor<19xui64>
    %c_2 = stablehlo.constant dense<27> : tensor<ui64>
    %7 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<ui64>) -> tensor<19xui64>
    %8 = stablehlo.shift_right_logical %arg0, %7 : tensor<19xui64>
    %9 = stablehlo.or %6, %8 : tensor<19xui64>
    return %4, %9 : tensor<19xui64>, tensor<19xui64>
  }
}
